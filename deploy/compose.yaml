# nginx, two replicas, PostgreSQL and Redis on one host. See docs/deployment.md.
name: pushizo

x-replica: &replica
  build: { context: .., dockerfile: deploy/Dockerfile }
  restart: unless-stopped
  stop_grace_period: 30s
  environment:
    PUSHIZO_DATABASE: postgres://pushizo@postgres/pushizo
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set it in deploy/.env}
    PUSHIZO_SECRET_KEY: ${PUSHIZO_SECRET_KEY:?Set it in deploy/.env}
    PUSHIZO_REDIS: redis://redis
    TRUST_PROXY: 172.30.0.10
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_started }

services:
  nginx:
    image: nginx:stable-alpine
    restart: unless-stopped
    # Loopback only, as this is plain HTTP.
    ports: ["127.0.0.1:8080:8080"]
    volumes: ["./nginx.conf:/etc/nginx/nginx.conf:ro"]
    networks: { default: { ipv4_address: 172.30.0.10 } }
    depends_on: [replica-1, replica-2]

  # nginx looks a name up only when it starts, so the replicas have fixed addresses.
  replica-1:
    <<: *replica
    networks: { default: { ipv4_address: 172.30.0.11 } }

  replica-2:
    <<: *replica
    networks: { default: { ipv4_address: 172.30.0.12 } }

  postgres:
    image: postgres:15
    restart: unless-stopped
    shm_size: 256m
    environment:
      POSTGRES_USER: pushizo
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in deploy/.env}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=pushizo]
      interval: 2s
      retries: 30

  # It holds only token buckets, so nothing is saved.
  redis:
    image: redis:7-alpine
    restart: unless-stopped
    command: [redis-server, --save, "", --maxmemory, 256mb, --maxmemory-policy, volatile-ttl]

networks:
  default:
    ipam:
      config: [{ subnet: 172.30.0.0/24, ip_range: 172.30.0.128/25 }]

volumes:
  postgres:
