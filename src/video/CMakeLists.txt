# FFmpeg is not linked: ffmpeg.cpp loads it on first need.
stillwell_layer(video USES assets PRIVATE ${CMAKE_DL_LIBS})
target_include_directories(stillwell_video SYSTEM PRIVATE ${ffmpeg_INCLUDE_DIRS})
