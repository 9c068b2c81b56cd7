FROM python:3.13-slim
WORKDIR /srv/evallab
COPY . .
RUN pip install --no-cache-dir . && useradd --create-home --uid 1000 evallab
USER evallab
EXPOSE 8501
# Many hosts name their port in PORT.
CMD ["sh", "-c", "exec evallab serve --no-browser --host 0.0.0.0 --port ${PORT:-8501}"]
