# From the project's root: docker compose --file docs/compose.yaml up --build --detach
name: minesweeper

services:
  minesweeper:
    build:
      context: ..
      dockerfile: docs/Dockerfile
    restart: unless-stopped
    ports:
      - "8000:8000" # Behind a proxy on this machine: "127.0.0.1:8000:8000"
    environment: # Each is passed on if it is set. See self-hosting.md.
      - MINESWEEPER_SECRET_KEY
      - MINESWEEPER_OLD_KEYS
      - MINESWEEPER_TRUSTED_PROXIES
      - MINESWEEPER_FRAME_ANCESTORS
    volumes:
      - key:/data
    read_only: true
    tmpfs:
      - /tmp # Large uploads, and the offline engine's files, pass through it.
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true

volumes:
  key:
