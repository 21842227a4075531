// Another engine with the debug menu in it: a ball that bounces at 60 steps a second.
// The mouse drives the overlay. The arrow keys, Enter and Backspace are a pad, and Tab is L3 + R3.
//
// bouncing_ball [FRAMES [PICTURE.png]]
#include "host.h"

#include <devmenu/overlay/overlay.h>
#include <devmenu/pad/pad_view.h>

namespace dm = stillwell::devmenu;

struct Ball {
    float gravity = 9.8F;
    float height = 3;
    float speed = 0;

    void step(float seconds) {
        speed -= gravity * seconds;
        height += speed * seconds;
        if (height < 0) {
            height = 0;
            speed *= -0.9F;
        }
    }
};

int main(int argc, char** argv) {
    Host host(argc, argv);
    Ball ball;

    dm::Menu menu;
    dm::Channel heights;
    const auto gravity = menu.add("Ball", dm::Number("Gravity", &ball.gravity).range(0, 30, 0.1).units("m/s²"));
    const auto kick = menu.add("Ball", dm::Action("Kick", [&] { ball.speed = 8; }));
    const auto plot = menu.add("Ball", dm::Watch("Height", &heights).units("m"));

    dm::PadMenu padMenu(menu, 60);
    dm::PadView padView;
    dm::Overlay overlay(menu);
    padMenu.show("Ball");
    overlay.layout()["Ball"] = {.open = true, .place = {800, 60, 420, 260}};

    while (host.beginFrame(overlay.prepare(host.height()))) {
        for (int due = host.stepsDue(60); due > 0; --due) {
            padMenu.step(host.pad()); // It returns the pad that the game should see.
            ball.step(1.0F / 60);
            heights.push(ball.height);
        }
        host.drawBall(ball.height);
        padView.draw(padMenu, host.quads, {host.width(), host.height()});
        overlay.draw();
        host.endFrame();
    }
    return host.exitStatus();
}
