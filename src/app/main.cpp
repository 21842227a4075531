#include "app/command_line.h"
#include "base/log.h"

#include <exception>

int main(int argc, char** argv) {
    try {
        return stillwell::app::runCommandLine(argc, argv);
    } catch (const std::exception& error) {
        stillwell::Log().write(stillwell::Severity::Error, error.what());
        return 1;
    }
}
