sanban_library(sanban-search
    adam.h
    budget.cpp budget.h
    data_folders.h
    instructions.cpp instructions.h
    level.cpp level.h
    plain_search.h
    random.h
    score.h
    search.h
    status.h
)
target_link_libraries(sanban-search PUBLIC sanban-rules Threads::Threads)
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC does not align the Windows stack for AVX (its bug 54412).
    target_compile_options(sanban-search INTERFACE $<$<COMPILE_LANGUAGE:CXX>:-Wa,-muse-unaligned-vector-move>)
endif()
