# docker compose up --build
# docker compose run --rm --volume "$PWD/downloads:/downloads:ro" gias import /downloads
x-gias: &gias
  build: .
  restart: unless-stopped
  stop_grace_period: 40s
  environment:
    DATABASE_URL: postgres://gias:${POSTGRES_PASSWORD:-gias}@postgres/gias?sslmode=disable
    REDIS_URL: redis://redis
    GIAS_PUBLIC_URL: ${GIAS_PUBLIC_URL:-http://localhost:8080}
  volumes: [gias:/var/lib/gias]
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_started }

services:
  gias:
    <<: *gias
    command: [serve, --no-workers]
    ports: ["127.0.0.1:8080:8080"]

  worker:
    <<: *gias
    command: [worker]

  postgres:
    image: postgres:17-bookworm
    restart: unless-stopped
    command: [postgres, -c, shared_buffers=256MB, -c, max_wal_size=4GB, -c, work_mem=32MB, -c, max_connections=200]
    shm_size: 512m
    environment:
      POSTGRES_USER: gias
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-gias}
      POSTGRES_INITDB_ARGS: --encoding=UTF8 --locale=C --data-checksums
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=gias]
      interval: 2s
      retries: 30

  redis:
    image: redis:7-bookworm
    restart: unless-stopped
    command: [redis-server, --save, "", --maxmemory, 512mb, --maxmemory-policy, allkeys-lru]

volumes:
  gias:
  postgres:
