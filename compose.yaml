# Put POSTGRES_PASSWORD and HOLDPOINT_SECRET into a file ".env" here, each from `openssl rand -hex 32`.
name: holdpoint

services:
  desk:
    build: .
    init: true
    restart: unless-stopped
    # For this machine alone. A proxy with TLS opens it to others.
    ports: ['127.0.0.1:3000:3000']
    # It also takes any other variable of the desk from there.
    env_file: .env
    environment:
      DATABASE_URL: postgresql://holdpoint:${POSTGRES_PASSWORD:?}@database/holdpoint
      HOLDPOINT_SECRET: ${HOLDPOINT_SECRET:?}
      HOLDPOINT_URL: ${HOLDPOINT_URL:-http://127.0.0.1:3000}
    volumes: ['desk:/data']
    depends_on:
      database: { condition: service_healthy }

  database:
    image: postgres:17
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_USER: holdpoint
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: ['database:/var/lib/postgresql/data']
    healthcheck:
      test: ['CMD', 'pg_isready', '--host=127.0.0.1', '--username=holdpoint']
      interval: 5s
      retries: 20

volumes:
  desk:
  database:
