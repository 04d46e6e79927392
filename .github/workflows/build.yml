# This workflow has been checked with actionlint, but it has never run.
name: Build and test
on: [push, pull_request]
permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run

  # Three libraries that Homebrew or vcpkg lacks.
  sources:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: |
          apt-get update -qq && apt-get install -y -qq dpkg-dev libkissfft-dev
          app/packaging/debian-source sources libchardet trixie
          app/packaging/debian-source sources rapidcheck trixie
          mkdir -p libraries/include && cp /usr/include/kissfft/kissfft.hh libraries/include
          tar -czhf sources.tar.gz libraries sources/libchardet sources/rapidcheck
      - uses: actions/upload-artifact@v4
        with: { name: sources, path: sources.tar.gz }

  native:
    needs: sources
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run: { shell: bash }
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: { name: sources }
      - uses: jurplel/install-qt-action@v4
        with: { version: 6.8.3 }

      - if: runner.os == 'macOS'
        run: |
          brew install ninja zstd muparser highway tbb cminpack giflib tomlplusplus md4c libzip freexl \
            librsvg pkgconf ffmpeg poppler
      - if: runner.os == 'Windows'
        uses: ilammy/msvc-dev-cmd@v1
      - if: runner.os == 'Windows'
        run: |
          vcpkg install zstd muparser highway tbb cminpack giflib tomlplusplus md4c libzip freexl libiconv
          {
            echo "CMAKE_TOOLCHAIN_FILE=$VCPKG_INSTALLATION_ROOT/scripts/buildsystems/vcpkg.cmake"
            echo CC=cl
            echo CXX=cl
          } >>"$GITHUB_ENV"
          echo "$GITHUB_WORKSPACE/libraries/bin" >>"$GITHUB_PATH"

      - name: Build the other libraries
        run: |
          tar -xzf sources.tar.gz
          for source in app/packaging/chardet sources/rapidcheck; do
            work=build-${source##*/}
            cmake -S "$source" -B "$work" -G Ninja -DCMAKE_BUILD_TYPE=Release \
              "-DSOURCES=$PWD/sources" "-DCMAKE_INSTALL_PREFIX=$PWD/libraries"
            cmake --build "$work" --target install
          done
      - run: cmake --preset default "-DCMAKE_PREFIX_PATH=$PWD/libraries"
      - run: cmake --build --preset default
      # Tests that measure text expect the Noto fonts, which these machines lack.
      - run: ctest --preset default --parallel 3 --exclude-regex layout
