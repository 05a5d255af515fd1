# A public server: DOMAIN=cards.example.org docker compose up --build --detach
name: topcard

x-confined: &confined
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

services:
  table:
    <<: *confined
    build: { context: ., dockerfile: deploy/Containerfile, target: table }
    command:
      - serve
      - --no-browser
      - --lan
      - --public-url=https://${DOMAIN:?Set DOMAIN to a name that points at this computer}
    environment:
      # Only the proxy can reach this port, so its word on each visitor's address can be taken.
      FORWARDED_ALLOW_IPS: "*"
    volumes: ["games:/data"]
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - from urllib.request import urlopen; urlopen('http://127.0.0.1:8765/healthz', timeout=5)
      interval: 10s
      start_period: 30s

  proxy:
    <<: *confined
    build: { context: ., dockerfile: deploy/Containerfile, target: proxy }
    environment:
      DOMAIN: ${DOMAIN}
    ports: ["80:80", "443:443", "443:443/udp"]
    # Caddy's program is marked with this capability, and will not start without it.
    cap_add: [NET_BIND_SERVICE]
    sysctls: { net.ipv4.ip_unprivileged_port_start: 0 }
    volumes: ["certificates:/data", "settings:/config"]
    depends_on:
      table: { condition: service_healthy }

volumes:
  games:
  certificates:
  settings:
