FROM node:22-bookworm-slim AS assets
WORKDIR /src
COPY .npmrc package.json package-lock.json ./
COPY frontend/assets/package.json frontend/assets/
RUN npm ci --ignore-scripts --workspace frontend/assets
COPY frontend/assets frontend/assets
RUN npm --workspace frontend/assets run build

FROM golang:1.26-bookworm AS build
ARG VERSION=dev
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
COPY --from=assets /src/frontend/assets/dist frontend/assets/dist
RUN scripts/build "$VERSION" /gias

# PostgreSQL's image gives the embedded database, and the programs behind backup and restore.
FROM postgres:17-bookworm
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /gias /usr/local/bin/gias
RUN install -d -o postgres -g postgres -m 700 /var/lib/gias /var/lib/gias-demo
USER postgres
ENV GIAS_DATA_DIR=/var/lib/gias GIAS_ADDR=0.0.0.0:8080 GIAS_LOG_FORMAT=json
VOLUME /var/lib/gias
EXPOSE 8080
STOPSIGNAL SIGTERM
ENTRYPOINT ["gias"]
CMD ["serve"]
