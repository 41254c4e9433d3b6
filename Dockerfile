FROM python:3.12-slim
COPY pyproject.toml requirements.txt README.md /src/
COPY bot /src/bot
COPY cogs /src/cogs
RUN pip install --no-cache-dir "/src[postgres]" \
    && useradd --system dealer \
    && install --directory --owner dealer --mode 700 /data
USER dealer
WORKDIR /data
ENV DATA_DIR=/data
VOLUME /data
ENTRYPOINT ["stud-dealer"]
