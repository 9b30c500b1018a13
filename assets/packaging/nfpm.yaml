# The .deb. Paths are within the folder that is also packed as the Linux archive.
name: bivouac
version: "@VERSION@"
arch: "@ARCH@"
section: games
priority: optional
maintainer: The Bivouac authors
license: MIT
description: |-
  campaign tracker for tabletop game masters
  Bivouac keeps a party's watches, rations, wounds and calendar, in one file
  for each campaign.
depends:
  - libc6 (>= @GLIBC@)
  - libgl1
  - libx11-6
  - libxcursor1
  - libxi6
  - libxinerama1
  - libxrandr2
  - libxxf86vm1
  - libwayland-client0
  - libwayland-cursor0
  - libwayland-egl1
  - libxkbcommon0
deb:
  compression: xz
contents:
  - { src: bivouac, dst: /usr/bin/bivouac }
  - { src: share, dst: /usr/share, type: tree }
  - { src: licences, dst: /usr/share/doc/bivouac/licences, type: tree }
  - { src: manual, dst: /usr/share/doc/bivouac/manual, type: tree }
  - { src: licences/bivouac.txt, dst: /usr/share/doc/bivouac/copyright }
