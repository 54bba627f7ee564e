# A free server. Build it in the unpacked release archive, which has the binary.
FROM debian:bookworm-slim
COPY parlor /usr/local/bin/parlor
# A new volume takes this folder's owner.
RUN install -d -o 10001 -g 10001 -m 700 /data
USER 10001:10001
WORKDIR /data
VOLUME /data
ENTRYPOINT ["parlor"]
CMD ["serve", "--data", "/data"]
