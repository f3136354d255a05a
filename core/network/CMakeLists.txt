sanban_library(sanban-network MOC
    audience.cpp audience.h
    channel.cpp channel.h
    discovery.cpp discovery.h
    guest.cpp guest.h
    guest_message.cpp guest_message.h
    host.cpp host.h
    host_message.cpp host_message.h
    host_offers.cpp
    invitation.cpp invitation.h
    limits.h
    listener.cpp listener.h
    message_values.cpp message_values.h
    page_presenter.cpp page_presenter.h
    page_view.cpp page_view.h
    reasons.h
    reception.cpp reception.h
    shared_game.cpp shared_game.h
    table.cpp table.h
    table_folder.cpp table_folder.h
    table_status.cpp table_status.h
    table_words.cpp table_words.h
)
# A library of its own, so that Boost's headers are compiled once and apart from the rest.
sanban_library(sanban-http http.cpp http.h)
# C++20 has no std::result_of, which Boost 1.74 would otherwise use with clang.
target_compile_definitions(sanban-http PRIVATE BOOST_ASIO_HAS_STD_INVOKE_RESULT=1)
target_include_directories(sanban-http SYSTEM PRIVATE "${SANBAN_BOOST_HEADERS}")
target_link_libraries(sanban-http PRIVATE $<$<PLATFORM_ID:Windows>:ws2_32>)
target_link_libraries(sanban-network PUBLIC sanban-model Qt6::WebSockets PRIVATE sanban-http)
