# shellcheck shell=bash
# A part of dist.sh: the Linux archive and .deb.
needs compiler window archives
arch=$(go env GOARCH)
name=bivouac-$version-linux-$arch
stage=$scratch/$name

papers "$stage"
build "$stage/bivouac"
cp assets/packaging/install.sh "$stage"
install -Dm644 assets/packaging/bivouac.desktop -t "$stage/share/applications"
install -Dm644 assets/packaging/bivouac.xml -t "$stage/share/mime/packages"
install -Dm644 assets/icon.png "$stage/share/icons/hicolor/256x256/apps/bivouac.png"
install -Dm644 assets/icon.svg "$stage/share/icons/hicolor/scalable/apps/bivouac.svg"
tar -C "$scratch" --owner=0 --group=0 -cJf "$dist/$name.tar.xz" "$name"

glibc=$(objdump -T "$stage/bivouac" | grep -o 'GLIBC_[0-9.]*' | sort -V | tail -1)
fill nfpm.yaml ARCH "$arch" GLIBC "${glibc#GLIBC_}" >"$scratch/nfpm.yaml"
cd "$stage" || exit
tool github.com/goreleaser/nfpm/v2/cmd/nfpm v2.48.0 package --config "$scratch/nfpm.yaml" --packager deb --target "$dist"
