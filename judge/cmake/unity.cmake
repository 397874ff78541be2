# Adds every .cpp below `folder` to `target`. The files of one folder compile as one unit, so the
# heavy library headers are read once a folder. File-local names must therefore differ within it.
function(judge_add_sources target folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*.cpp)
    # A runtime is compiled on the user's machine, by the judge.
    list(FILTER sources EXCLUDE REGEX "(^|/)(fixtures|runtimes?)/")
    list(TRANSFORM sources PREPEND ${folder}/)
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH parent)
        cmake_path(GET parent FILENAME group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    target_sources(${target} PRIVATE ${sources})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()
