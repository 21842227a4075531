// LeakSanitizer calls the OpenGL driver's globals a leak once the driver has been unloaded, so that build unloads none.
#ifdef STILLWELL_SANITIZE
extern "C" int dlclose(void* /*library*/) noexcept {
    return 0;
}
#endif
