// What LeakSanitizer would report of the system's own libraries.
#ifdef STILLWELL_SANITIZE

/// The OpenGL driver's globals look leaked once the driver has been unloaded, so this build unloads nothing.
extern "C" int dlclose(void* /*library*/) noexcept {
    return 0;
}

/// SDL opens D-Bus for any window, and by design never shuts it down.
extern "C" const char* __lsan_default_suppressions() { // NOLINT(readability-identifier-naming)
    return "leak:libdbus-1.so\n";
}

extern "C" const char* __lsan_default_options() { // NOLINT(readability-identifier-naming)
    return "print_suppressions=0";
}
#endif
