# schedviz on PostgreSQL and Redis. docs/deployment.md has the steps.
x-schedviz: &schedviz
  build: .
  restart: unless-stopped
  environment:
    DATABASE_URL: postgres://schedviz:${POSTGRES_PASSWORD:?set it in .env}@postgres/schedviz
    CELERY_BROKER_URL: redis://redis/0
    SCHEDVIZ_SECRET_KEY: ${SCHEDVIZ_SECRET_KEY:?set it in .env}
    SCHEDVIZ_HOSTS: ${SCHEDVIZ_HOSTS:-}
    SCHEDVIZ_PUBLIC_URL: ${SCHEDVIZ_PUBLIC_URL:-}
    EMAIL_URL: ${EMAIL_URL:-}
    DEFAULT_FROM_EMAIL: ${DEFAULT_FROM_EMAIL:-}
    SCHEDVIZ_OIDC_ISSUER: ${SCHEDVIZ_OIDC_ISSUER:-}
    SCHEDVIZ_OIDC_CLIENT_ID: ${SCHEDVIZ_OIDC_CLIENT_ID:-}
    SCHEDVIZ_OIDC_CLIENT_SECRET: ${SCHEDVIZ_OIDC_CLIENT_SECRET:-}
    SCHEDVIZ_OIDC_NAME: ${SCHEDVIZ_OIDC_NAME:-}
    SCHEDVIZ_OIDC_TEAM: ${SCHEDVIZ_OIDC_TEAM:-}
    SCHEDVIZ_OIDC_ROLE: ${SCHEDVIZ_OIDC_ROLE:-}
    SCHEDVIZ_OIDC_DOMAINS: ${SCHEDVIZ_OIDC_DOMAINS:-}
    SCHEDVIZ_ALLOWED_EXTENDERS: ${SCHEDVIZ_ALLOWED_EXTENDERS:-}
    SCHEDVIZ_KEEP_ANNOTATIONS: ${SCHEDVIZ_KEEP_ANNOTATIONS:-}
  depends_on:
    migrate: {condition: service_completed_successfully}
    redis: {condition: service_healthy}

services:
  web:
    <<: *schedviz
    ports: ["127.0.0.1:8000:8000"]
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 10s

  worker:
    <<: *schedviz
    command: celery --app schedviz.site worker --concurrency 2

  sweeper:
    <<: *schedviz
    command: django-admin sweep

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

  redis:
    image: redis:7
    restart: unless-stopped
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s
      retries: 30

volumes:
  postgres:
