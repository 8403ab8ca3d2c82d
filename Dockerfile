FROM node:20-bookworm-slim AS build
WORKDIR /holdpoint
COPY . .
# The build installs what it needs. Afterwards, only what runs is installed.
RUN npm run build && npm ci --omit=dev --omit=peer --ignore-scripts

FROM node:20-bookworm-slim
WORKDIR /holdpoint
COPY --from=build /holdpoint/package.json ./
COPY --from=build /holdpoint/node_modules node_modules
COPY --from=build /holdpoint/dist dist
COPY --from=build /holdpoint/prisma/migrations prisma/migrations
COPY --from=build /holdpoint/scripts/holdpoint.js scripts/
RUN ln -s /holdpoint/scripts/holdpoint.js /usr/local/bin/holdpoint && install -d -o node -m 700 /data

USER node
WORKDIR /data
ENV HOLDPOINT_DATA=/data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=60s CMD ["node", "-e", "fetch('http://127.0.0.1:3000/api/health').then((answer) => process.exit(answer.ok ? 0 : 1))"]
CMD ["holdpoint", "start", "--host", "0.0.0.0"]
