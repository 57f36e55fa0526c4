#!/bin/sh
# Runs cargo for a board: cargo.sh COMMAND TARGET [ARGUMENTS]
#
# With `rustup target add TARGET` this is plain stable cargo. Where rustup cannot add targets, it
# builds `core` from the standard library's sources instead, and `cargo.sh sources` gets those from
# conda-forge. Exit status 3 means that neither is there.
set -eu
cd "$(dirname "$0")"
sysroot=$(rustc --print sysroot)

if [ "$1" = sources ]; then
    [ -d "$sysroot/lib/rustlib/src/rust" ] && exit 0
    version=$(rustc --version | cut -d' ' -f2)
    folder="${XDG_CACHE_HOME:-$HOME/.cache}/sobremesa/rust-src-$version"
    micromamba create -q -y -p "$folder" -c conda-forge --no-deps "rust-src=$version"
    ln -sfn "$folder/lib/rustlib/src" "$sysroot/lib/rustlib/src"
    exit 0
fi

command=$1 target=$2
shift 2
if [ -d "$sysroot/lib/rustlib/$target" ]; then
    exec cargo "$command" --release --locked --target "$target" "$@"
elif [ -d "$sysroot/lib/rustlib/src/rust" ]; then
    RUSTC_BOOTSTRAP=1 exec cargo "$command" --release --locked -Zbuild-std=core --target "$target" "$@"
fi
echo "The firmware needs a target that is not installed. Run: rustup target add $target" >&2
exit 3
