FROM python:3.13-slim

ENV DJANGO_SETTINGS_MODULE=schedviz.site.settings \
    PYTHONUNBUFFERED=1 \
    SCHEDVIZ_DATA_DIR=/data

COPY pyproject.toml constraints.lock README.md /source/
COPY schedviz /source/schedviz
COPY static /source/static
COPY templates /source/templates
RUN pip install --no-cache-dir --constraint /source/constraints.lock /source \
    && rm -r /source \
    && useradd --uid 10001 --no-create-home schedviz \
    && install -d -o schedviz /data

# As a number, which Kubernetes needs in order to tell that it is not root.
USER 10001
EXPOSE 8000
CMD ["waitress-serve", "--listen=0.0.0.0:8000", "--threads=8", "--max-request-body-size=4311744512", "schedviz.site.wsgi:application"]
