# shellcheck shell=bash
# A part of dist.sh: a universal Bivouac.app in a disk image. It is signed if
# MACOS_IDENTITY is set, and notarised if APPLE_ID is too.
needs compiler
stage=$scratch/Bivouac
bundle=$stage/Bivouac.app
image=$dist/bivouac-$version-macos.dmg
export MACOSX_DEPLOYMENT_TARGET=12.0 # the oldest that Go 1.26 runs on

mkdir -p "$bundle/Contents/MacOS" "$bundle/Contents/Resources" "$scratch/bivouac.iconset"
GOARCH=amd64 build "$scratch/intel"
GOARCH=arm64 build "$scratch/apple"
lipo -create "$scratch/intel" "$scratch/apple" -output "$bundle/Contents/MacOS/bivouac"
fill Info.plist ID "$(detail ID)" MACOS "$MACOSX_DEPLOYMENT_TARGET" >"$bundle/Contents/Info.plist"
papers "$bundle/Contents/Resources"
for size in 16 32 128 256; do
	sips -z "$size" "$size" assets/icon.png --out "$scratch/bivouac.iconset/icon_${size}x$size.png" >/dev/null
done
iconutil -c icns "$scratch/bivouac.iconset" -o "$bundle/Contents/Resources/bivouac.icns"

if [[ -n ${MACOS_IDENTITY:-} ]]; then
	codesign --force --options runtime --timestamp --sign "$MACOS_IDENTITY" "$bundle"
else
	codesign --force --sign - "$bundle" # Apple silicon runs nothing that is wholly unsigned
fi

ln -s /Applications "$stage/Applications"
hdiutil create -volname Bivouac -srcfolder "$stage" -format UDZO "$image"

if [[ -n ${MACOS_IDENTITY:-} ]]; then
	codesign --timestamp --sign "$MACOS_IDENTITY" "$image"
	if [[ -n ${APPLE_ID:-} ]]; then
		xcrun notarytool submit "$image" --wait --apple-id "$APPLE_ID" --team-id "$APPLE_TEAM_ID" --password "$APPLE_APP_PASSWORD"
		xcrun stapler staple "$image"
	fi
fi
