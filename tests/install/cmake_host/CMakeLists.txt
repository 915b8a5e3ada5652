# A CMake project that uses an installed tilelight.
cmake_minimum_required(VERSION 3.16)
project(host C)

find_package(tilelight ${WANTED_VERSION} REQUIRED)
add_executable(core_host core_host.c)
target_link_libraries(core_host PRIVATE tilelight::tilelight)

if(WITH_LOADERS)
  find_package(tilelight REQUIRED COMPONENTS load)
  add_executable(load_host load_host.c)
  target_link_libraries(load_host PRIVATE tilelight::load)
endif()
