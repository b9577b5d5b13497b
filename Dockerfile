FROM python:3.13-slim

ENV DJANGO_SETTINGS_MODULE=schedviz.site.settings \
    PYTHONUNBUFFERED=1 \
    SCHEDVIZ_DATA_DIR=/data

COPY pyproject.toml constraints.lock README.md /source/
COPY schedviz /source/schedviz
RUN pip install --no-cache-dir --constraint /source/constraints.lock '/source[live]' \
    && rm -r /source \
    && useradd --system schedviz \
    && install -d -o schedviz /data

USER schedviz
EXPOSE 8000
CMD ["waitress-serve", "--listen=0.0.0.0:8000", "--threads=8", "schedviz.site.wsgi:application"]
