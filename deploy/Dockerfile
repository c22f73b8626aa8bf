# Build from the repository's root: docker build -f deploy/Dockerfile -t pushizo-server .
FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm run build -- packages/server \
  && npm run --silent pnpm -- --filter @pushizo/server deploy --legacy --prod /server

FROM node:22-bookworm-slim
ENV NODE_ENV=production
COPY --from=build /server /opt/pushizo
RUN install -d -o node -g node /data
USER node
WORKDIR /data
EXPOSE 4000
HEALTHCHECK --interval=5s --timeout=8s --start-period=30s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT ?? 4000}/readyz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["node", "/opt/pushizo/dist/cli.js"]
CMD ["serve", "--host", "0.0.0.0"]
