# A Rust with the wasm target, and the tools that go with it. ./dev installs this where it is needed.
name: unseen
channels:
  - conda-forge
  - nodefaults
dependencies:
  - rust=1.96.0
  - rust-std-wasm32-unknown-unknown=1.96.0
  - trunk=0.21.14
  - binaryen=121
