# The tools that build the site. ./dev installs them from here if Trunk is missing.
name: unseen
channels:
  - conda-forge
  - nodefaults
dependencies:
  - trunk=0.21.14
  - binaryen=121
