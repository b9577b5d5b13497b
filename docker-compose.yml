# schedviz on PostgreSQL and Redis. docs/deployment.md has the steps, and explains the settings.
x-schedviz: &schedviz
  build: .
  restart: unless-stopped
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  environment:
    DATABASE_URL: postgres://schedviz@postgres/schedviz
    PGPASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    CELERY_BROKER_URL: redis://redis/0
    SCHEDVIZ_SECRET_KEY: ${SCHEDVIZ_SECRET_KEY:?set it in .env}
    SCHEDVIZ_HOSTS: ${SCHEDVIZ_HOSTS:-}
    SCHEDVIZ_PUBLIC_URL: ${SCHEDVIZ_PUBLIC_URL:-}
    SCHEDVIZ_RUN_SECONDS: ${SCHEDVIZ_RUN_SECONDS:-}
    SCHEDVIZ_RUN_MEMORY_MIB: ${SCHEDVIZ_RUN_MEMORY_MIB:-}
    SCHEDVIZ_REQUEST_SECONDS: ${SCHEDVIZ_REQUEST_SECONDS:-}
    SCHEDVIZ_REQUEST_MEMORY_MIB: ${SCHEDVIZ_REQUEST_MEMORY_MIB:-}
    SCHEDVIZ_LARGE_RUNS: ${SCHEDVIZ_LARGE_RUNS:-}
    SCHEDVIZ_SMALL_RUN_SECONDS: ${SCHEDVIZ_SMALL_RUN_SECONDS:-}
    SCHEDVIZ_HEARTBEAT_SECONDS: ${SCHEDVIZ_HEARTBEAT_SECONDS:-}
    SCHEDVIZ_LEASE_SECONDS: ${SCHEDVIZ_LEASE_SECONDS:-}
    SCHEDVIZ_REAP_SECONDS: ${SCHEDVIZ_REAP_SECONDS:-}
    SCHEDVIZ_BROKER_SECONDS: ${SCHEDVIZ_BROKER_SECONDS:-}
    SCHEDVIZ_API_REQUESTS: ${SCHEDVIZ_API_REQUESTS:-}
    SCHEDVIZ_API_WRITES: ${SCHEDVIZ_API_WRITES:-}
    EMAIL_URL: ${EMAIL_URL:-}
    DEFAULT_FROM_EMAIL: ${DEFAULT_FROM_EMAIL:-}
    SCHEDVIZ_OIDC_ISSUER: ${SCHEDVIZ_OIDC_ISSUER:-}
    SCHEDVIZ_OIDC_CLIENT_ID: ${SCHEDVIZ_OIDC_CLIENT_ID:-}
    SCHEDVIZ_OIDC_CLIENT_SECRET: ${SCHEDVIZ_OIDC_CLIENT_SECRET:-}
    SCHEDVIZ_OIDC_AUTH_METHOD: ${SCHEDVIZ_OIDC_AUTH_METHOD:-}
    SCHEDVIZ_OIDC_NAME: ${SCHEDVIZ_OIDC_NAME:-}
    SCHEDVIZ_OIDC_TEAM: ${SCHEDVIZ_OIDC_TEAM:-}
    SCHEDVIZ_OIDC_ROLE: ${SCHEDVIZ_OIDC_ROLE:-}
    SCHEDVIZ_OIDC_DOMAINS: ${SCHEDVIZ_OIDC_DOMAINS:-}
    SCHEDVIZ_ALLOWED_EXTENDERS: ${SCHEDVIZ_ALLOWED_EXTENDERS:-}
    SCHEDVIZ_ALLOWED_WEBHOOKS: ${SCHEDVIZ_ALLOWED_WEBHOOKS:-}
    SCHEDVIZ_KEEP_ANNOTATIONS: ${SCHEDVIZ_KEEP_ANNOTATIONS:-}
  depends_on:
    migrate: {condition: service_completed_successfully}
    redis: {condition: service_healthy}

x-probing: &probing
  interval: 10s
  timeout: 15s
  start_period: 30s

services:
  web:
    <<: *schedviz
    command: >-
      waitress-serve --listen=0.0.0.0:8000 --threads=8 --max-request-body-size=4311744512
      ${SCHEDVIZ_PROXY:+--trusted-proxy-headers=x-forwarded-for --trusted-proxy=}${SCHEDVIZ_PROXY:-}
      schedviz.site.wsgi:application
    ports: ["127.0.0.1:8000:8000"]
    healthcheck:
      <<: *probing
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/readyz')"]

  # For more: docker compose up --detach --scale worker=3
  worker:
    <<: *schedviz
    command: celery --app schedviz.site worker --without-gossip --without-mingle
    healthcheck:
      <<: *probing
      test: find "$$SCHEDVIZ_DATA_DIR/worker-alive" -mmin -1 | grep -q .

  # The reaper. The service keeps its first name, which scripts and override files use.
  sweeper:
    <<: *schedviz
    command: django-admin reap
    healthcheck:
      <<: *probing
      test: find "$$SCHEDVIZ_DATA_DIR/reaper-alive" -mmin -1 | grep -q .

  # Works out what live clusters' histories show, and applies their retention.
  follower:
    <<: *schedviz
    command: django-admin follow
    healthcheck:
      <<: *probing
      test: find "$$SCHEDVIZ_DATA_DIR/follower-alive" -mmin -1 | grep -q .

  migrate:
    <<: *schedviz
    command: django-admin migrate --no-input
    restart: "no"
    depends_on:
      postgres: {condition: service_healthy}

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: schedviz
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, schedviz]
      interval: 2s
      retries: 30

  # It needs no volume: the reaper sends again whatever Redis forgets.
  redis:
    image: redis:7
    command: [redis-server, --save, ""]
    restart: unless-stopped
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s
      retries: 30

volumes:
  postgres:
