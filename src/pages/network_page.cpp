#include "net/session.h"
#include "pages/pages.h"

namespace stillwell::pages {
namespace {

/// A setting that a connection has been made with stays as it is until that ends.
template <typename Setting, typename Given = Setting>
auto whileOffline(const net::Session& network, Setting& setting) {
    return [&network, &setting](Given value) -> Result<> {
        if (network.online()) {
            return fail("this cannot change while {}; disconnect first", network.isGuest() ? "a guest" : "hosting");
        }
        setting = value;
        return {};
    };
}

Text settingText(std::string label, const net::Session& network, std::string& setting) {
    return {std::move(label), [&setting] { return setting; },
            whileOffline<std::string, std::string_view>(network, setting)};
}

void fillSimulator(net::Conditions& conditions, Page& page) {
    const auto add = [&page](std::string label, int& amount, double most, std::string units, std::string help) {
        page.add(Number(std::move(label), &amount)
                     .range(0, most, units == "ms" ? 10 : 1)
                     .units(std::move(units))
                     .resetsTo(0)
                     .describe(std::move(help)));
    };
    add("Latency", conditions.latency, 2000, "ms", "How long each packet is held back");
    add("Jitter", conditions.jitter, 1000, "ms", "Each is held up to this much more, or less");
    add("Loss", conditions.loss, 100, "%", "The share that never arrives");
    add("Duplicates", conditions.duplicates, 100, "%", "The share that arrives twice");
    add("Reordering", conditions.reordering, 100, "%", "The share that is held 100 ms more, and so overtaken");
}

void addConnection(net::Session& network, Page& page) {
    net::Settings& settings = network.settings;
    page.add(Watch("Status", [&network] { return network.status(); }));
    page.add(settingText("Player name", network, settings.name).describe("What the other player sees"));
    page.add(Number(
                 "Port", [&settings] { return settings.port; }, whileOffline(network, settings.port))
                 .range(0, UINT16_MAX)
                 .resetsTo(net::defaultPort)
                 .describe("The UDP port to host on, or to join. A host with 0 takes any that is free"));
    page.add(settingText("Address", network, settings.address).describe("The host to join: its name or IPv4 address"));
    page.add(settingText("Join code", network, settings.code)
                 .describe("What a guest must know. A host that leaves it empty is given one"));
    page.add(Action("Host", [&network] {
                 return network.host().map([&] { return "Hosting, with the join code " + network.settings.code; });
             }).describe("Lets one guest join this game, at any moment"));
    page.add(
        Action("Join", [&network] { return network.join(); }).describe("Leaves this game for the host's, as player 2"));
    page.add(Action("Disconnect", [&network] { network.disconnect(); }).describe("Each side plays on alone"));
}

void addMeters(const Workbench& bench, Page& page) {
    const net::Session& network = bench.network;
    page.add(Watch("Ping", [&network] { return network.ping(); })
                 .plotting(&bench.plots.ping)
                 .decimals(0)
                 .units("ms")
                 .describe("There and back"));
    page.add(Watch("Loss", [&network] { return 100 * network.loss(); })
                 .decimals(0)
                 .units("%")
                 .describe("Of the other side's last 120 packets"));
    using Meter = std::pair<const char*, std::uint64_t net::Traffic::*>;
    for (const Meter& meter :
         {Meter{"Bytes sent", &net::Traffic::bytesSent}, Meter{"Bytes received", &net::Traffic::bytesReceived},
          Meter{"Packets sent", &net::Traffic::packetsSent},
          Meter{"Packets received", &net::Traffic::packetsReceived}}) {
        page.add(Watch(meter.first, [&network, meter] { return network.traffic().*meter.second; }));
    }
    page.add(Watch("Rollbacks", [&network] {
                 return network.play() != nullptr ? network.play()->rollbacks() : 0;
             }).describe("How often the other's pad was guessed wrongly, and steps were run again"));
    page.add(Watch("Checked step", [&network] {
                 return network.play() != nullptr ? network.play()->lastChecked() : 0;
             }).describe("The last step whose hash the host has sent, or the guest has found equal"));
}

void fillNetwork(Workbench& bench, Page& page) {
    net::Session& network = bench.network;
    addConnection(network, page);
    addMeters(bench, page);
    page.add(Log("Players", [&network] { return network.players(); }));
    page.add(Submenu("Simulate network", std::bind_front(fillSimulator, std::ref(network.settings.simulated)))
                 .describe("Makes the network worse, for what this side sends"));
    page.add(Log("Log", &bench.news));
}

} // namespace

Submenu networkPage(Workbench& bench) {
    return Submenu("Network", std::bind_front(fillNetwork, std::ref(bench)))
        .describe("Play with someone on another machine");
}

} // namespace stillwell::pages
