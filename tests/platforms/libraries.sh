# Builds SDL2 and cmocka for another platform from the distribution's source packages.
# shellcheck shell=bash disable=SC2154 # tests/platforms/run sets $work and $jobs.

# fetch_sources: unpacks both into $work/sources, leaving the system's apt settings alone.
fetch_sources() (
    [[ -d $work/sources/cmocka ]] && return
    rm -rf "$work/sources"
    mkdir -p "$work/sources/apt/lists/partial"
    cd "$work/sources/apt" || return
    # shellcheck disable=SC2016 # apt fills in these fields.
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        'Identifier: Packages' "Origin: $(dpkg-vendor --query Vendor)" | sort -u >sources.list
    local -ra apt=(apt-get -qq -o "Dir::Etc::SourceList=$PWD/sources.list"
        -o Dir::Etc::SourceParts=/dev/null -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD")
    "${apt[@]}" update
    "${apt[@]}" source --download-only libsdl2 cmocka
    dpkg-source -q --extract libsdl2_*.dsc ../sdl2
    dpkg-source -q --extract cmocka_*.dsc ../cmocka
)

# build_with_cmake NAME PREFIX OPTION...
build_with_cmake() {
    local -r name=$1 prefix=$2
    local -r build=${prefix%/*}/$name
    shift 2
    [[ -f $build/installed ]] && return
    echo "Building $name"
    rm -rf "$build"
    mkdir -p "$prefix" "$build"
    {
        cmake -S "$work/sources/$name" -B "$build" -G Ninja -DCMAKE_BUILD_TYPE=MinSizeRel \
            -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR=lib \
            -DCMAKE_FIND_ROOT_PATH="$prefix" -DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY \
            -DCMAKE_FIND_ROOT_PATH_MODE_LIBRARY=ONLY "$@" &&
            ninja -C "$build" -j "$jobs" install
    } >"$build/log" 2>&1 || die "$(tail -n 30 "$build/log")" "See $build/log."
    touch "$build/installed"
}

# build_libraries PREFIX shared|static CMAKE_OPTION...
build_libraries() {
    local -r prefix=$1
    local shared=ON static=OFF
    [[ $2 == shared ]] || shared=OFF static=ON
    shift 2
    fetch_sources
    # SDL asks for a C++ compiler, but needs none for these parts.
    build_with_cmake sdl2 "$prefix" "$@" -DSDL_SHARED=$shared -DSDL_STATIC=$static \
        -DCMAKE_CXX_COMPILER_WORKS=ON -DSDL_{OPENGL,OPENGLES,VULKAN,X11,TEST}=OFF \
        -DSDL_{AUDIO,LIBSAMPLERATE,HAPTIC,HIDAPI,JOYSTICK,POWER,SENSOR}=OFF
    # Left alone, cmocka 1.1.5 defines a uintptr_t of its own. Its other guard is mingw-w64's too.
    CFLAGS="${CFLAGS:-} -include stdint.h -D_UINTPTR_T" \
        build_with_cmake cmocka "$prefix" "$@" -DBUILD_SHARED_LIBS=$shared -DWITH_EXAMPLES=OFF
}
