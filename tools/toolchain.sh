# shellcheck shell=bash
# Finds or installs what ./dev needs. Tools go to a per-user cache, outside the checkout.

TOOLS=${UNSEEN_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/unseen}
WASM=wasm32-unknown-unknown

say() { printf '\n== %s\n' "$*" >&2; }
die() { printf 'dev: %s\n' "$*" >&2; exit 1; }
have() { command -v "$1" >/dev/null; }

conda_program() {
  local program
  for program in micromamba mamba conda; do
    if have "$program"; then echo "$program"; return; fi
  done
  return 1
}

# Prints the bin directory of environment.yml, installed. A changed file gets a directory of its own.
conda_tools() {
  local conda prefix
  conda=$(conda_program) || return 1
  prefix=$TOOLS/conda-$(cksum <environment.yml | cut -d' ' -f1)
  if [[ ! -e $prefix/.complete ]]; then
    say "Installing Trunk and Binaryen from conda-forge"
    rm -rf "$prefix"
    "$conda" env create --quiet --yes --prefix "$prefix" --file environment.yml >&2 || return 1
    touch "$prefix/.complete"
  fi
  echo "$prefix/bin"
}

# Puts version $2 of the crate $1, which provides the program $3, on PATH.
cargo_tool() {
  local root=$TOOLS/$3-$2
  if [[ ! -x $root/bin/$3 ]]; then
    say "Building $1 $2, once; it takes a few minutes"
    cargo install --locked --root "$root" --version "$2" --bin "$3" "$1"
  fi
  PATH=$root/bin:$PATH
}

need_rust() {
  local oldest
  oldest=$(sed -n 's/^rust-version = "1\.\(.*\)"$/\1/p' Cargo.toml)
  if ! have rustc || (($(rustc --version | cut -d. -f2) < oldest)); then
    have rustup || die "Unseen needs Rust 1.$oldest or later. Install rustup, and run this again."
    export RUSTUP_TOOLCHAIN=1.$oldest
    rustup toolchain install --no-self-update --profile minimal --component clippy,rustfmt "$RUSTUP_TOOLCHAIN"
  fi
  if [[ ! -d $(rustc --print target-libdir --target $WASM) ]]; then
    have rustup || die "Your Rust lacks the $WASM target. Install it, or rustup, and run this again."
    rustup target add $WASM
    rustup component add clippy rustfmt
  fi
}

need_trunk() {
  local bin bindgen
  need_rust
  if ! have trunk; then
    if bin=$(conda_tools); then PATH=$PATH:$bin; else cargo_tool trunk 0.21.14 trunk; fi
  fi
  bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/^version = "\(.*\)"$/\1/p;}' Cargo.lock)
  if [[ $(wasm-bindgen --version 2>/dev/null) != "wasm-bindgen $bindgen" ]]; then
    cargo_tool wasm-bindgen-cli "$bindgen" wasm-bindgen
  fi
}

apt_install() {
  local sudo=()
  have apt-get || return 1
  if [[ $EUID != 0 ]]; then sudo=(sudo --non-interactive); fi
  say "Installing $*"
  ${sudo[@]+"${sudo[@]}"} sh -c 'apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"' - "$@" >&2
}

# Puts the conda-forge package $2, which provides the program $1, on PATH.
conda_install() {
  local conda prefix=$TOOLS/$1
  if [[ ! -x $prefix/bin/$1 ]]; then
    conda=$(conda_program) || return 1
    say "Installing $2 from conda-forge"
    "$conda" create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "$2" >&2 || return 1
  fi
  PATH=$prefix/bin:$PATH
}

need_shellcheck() {
  have shellcheck || conda_install shellcheck shellcheck || apt_install shellcheck || die "Install ShellCheck."
}

need_node() {
  if ! have npm || ! node -e 'process.exit(parseInt(process.versions.node) < 26 ? 1 : 0)'; then
    conda_install node 'nodejs>=26' || die "Install Node.js 26 or later, with npm."
  fi
  if [[ ! node_modules/.package-lock.json -nt package-lock.json ]]; then npm ci --no-audit --no-fund; fi
}

# Exports the variable $1 as the first of the programs $2… that exists, unless it is set already.
find_program() {
  local variable=$1 program
  shift
  for program in "${!variable:-}" "$@"; do
    if have "$program"; then export "$variable=$(command -v "$program")"; return; fi
  done
  return 1
}

need_chromium() {
  local names=(chromium chromium-browser google-chrome "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome")
  find_program CHROMIUM "${names[@]}" || { apt_install chromium && find_program CHROMIUM "${names[@]}"; } ||
    die "Install Chromium or Chrome, and put it on PATH or name it in CHROMIUM."
}

need_firefox() {
  local names=(firefox firefox-esr /Applications/Firefox.app/Contents/MacOS/firefox)
  find_program FIREFOX "${names[@]}" || { apt_install firefox-esr && find_program FIREFOX "${names[@]}"; } ||
    die "Install Firefox, and put it on PATH or name it in FIREFOX."
}

# WebKitGTK stands in for Safari. It exists only on Linux.
need_webkit() {
  [[ $(uname) == Linux ]] || return 0
  { have WebKitWebDriver && have xvfb-run; } || apt_install webkit2gtk-driver xvfb xauth ||
    die "Install WebKitGTK's WebKitWebDriver, and xvfb-run."
}

need_latex() {
  if ! have kpsewhich || ! kpsewhich beamer.cls >/dev/null || ! kpsewhich tikz.sty >/dev/null; then
    apt_install texlive-latex-recommended texlive-pictures || die "Install pdflatex with Beamer and TikZ."
  fi
  find_program PDFLATEX pdflatex
}

# For the NumPy baseline, and the checks of all Python.
need_python() {
  export PYTHON=$TOOLS/python/bin/python
  "$PYTHON" -c 'import mypy, numpy, ruff' 2>/dev/null && return
  python3 -m venv "$TOOLS/python" 2>/dev/null || { apt_install python3-venv && python3 -m venv "$TOOLS/python"; } ||
    die "Install Python 3 with venv."
  "$PYTHON" -m pip install --quiet --disable-pip-version-check mypy numpy ruff
}
