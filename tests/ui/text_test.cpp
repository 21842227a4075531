#include "content/builtin/artwork/builtin_artwork.h"
#include "ui/painter.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace stillwell::ui {
namespace {

TextLayout laidOut(std::string_view text, const TextStyle& style = {}, Milliseconds clock = 0) {
    TextLayout layout;
    layout.set(text, style, {.artwork = &content::builtinArtwork(), .clock = clock});
    return layout;
}

TEST(Markup, PlainTextIsWhatAReaderSees) {
    const std::vector<std::pair<std::string, std::string>> texts{
        {"<COLOR FF0000FF>a</COLOR><SIZE 2><BOLD>b</BOLD></SIZE><LAS><SOUND x><DISPLAYTIME 5>", "ab"},
        {"a<CR>b<CR3 0.1>c\r\nd", "a\nb\nc\nd"},
        {"a<CR2>b<CRM>c", "a b c"},
        {"1 < 2, <3 and <unknown> and <x y>", "1 < 2, <3 and <unknown> and <x y>"},
        {"<FIST><YOBJ><ST><MONEYPLUS><MONEYMINUS>", ":An=<"},
        {"a<MONEYFONT><FIST><YOBJ><ST></MONEYFONT><X><start>b", "ab"},
        {"Ça va, Привет, 東京", "Ça va, Привет, 東京"},
        {"caf\xE9!\xAC\x9Eok", "café! ok"},
    };
    for (const auto& [markup, plain] : texts) {
        EXPECT_EQ(laidOut(markup).plain(), plain);
    }
    EXPECT_EQ(laidOut("<CR><X>", {.markup = false}).plain(), "<CR><X>");
    EXPECT_EQ(laidOut("a<CR2>b<CRM>c", {.wrapWidth = 1, .onePlayerBreaks = true}).plain(), "a\nb\nc");
}

TEST(Markup, EveryIconAndButtonTagHasAPicture) {
    const auto layout = laidOut(
        "<MONEYFONT><MONEYPLUS><MONEYMINUS><FIST><RARREST><RDEAD><BOBJ><ROBJ><YOBJ><RFLASH><RSPRAY><RPEDRAT>"
        "<RCALLGANG><BGCIRCLE><ST></MONEYFONT><S><O><T><X><START><SELECT><R1><R2><R3><L1><L2><L3><DU><DD><DL><DR>"
        "<SDD><SDL><SDR><SDU>");
    std::set<const Sprite*> icons;
    for (const TextCell& cell : layout.cells()) {
        ASSERT_NE(cell.icon, nullptr);
        icons.insert(cell.icon);
    }
    EXPECT_EQ(icons.size(), 34U);
    EXPECT_EQ(laidOut("<SDD>", {}, 500).cells()[0].icon, laidOut("<SDL>", {}, 500).cells()[0].icon);
}

TEST(Markup, ClosingTagsReturnToTheBaseWithNoStack) {
    const auto layout =
        laidOut("<COLOR 11223344><COLOR FF0000FF><SIZE 2><SIZE 3>a</COLOR></SIZE>b", {.color = white, .scale = 0.5F});
    EXPECT_EQ(layout.cells()[0].color, (Color{255, 0, 0}));
    EXPECT_EQ(layout.cells()[0].scale, 3);
    EXPECT_EQ(layout.cells()[1].color, white);
    EXPECT_EQ(layout.cells()[1].scale, 1);
}

TEST(Markup, APulseRampsBetweenOneAndAHalfAndAHalf) {
    const auto at = [](Milliseconds clock) {
        return laidOut("<COLOR C86400FF><PULSE 400>a", {}, clock).cells()[0].color;
    };
    EXPECT_EQ(at(0), (Color{255, 150, 0}));
    EXPECT_EQ(at(200), (Color{200, 100, 0}));
    EXPECT_EQ(at(400), (Color{100, 50, 0}));
    EXPECT_EQ(at(800), at(0));
}

TEST(TextLayout, LinesAndRunsAlignAboutThePosition) {
    const float width = laidOut("word").bounds().width;
    EXPECT_FLOAT_EQ(laidOut("<CENTER>word").bounds().x, -width / 2);
    EXPECT_FLOAT_EQ(laidOut("<RIGHT>wo<BOLD>rd").bounds().x, -width);
    EXPECT_FLOAT_EQ(laidOut("<LEFT>word", {.align = Align::Right}).bounds().x, 0);
    EXPECT_FLOAT_EQ(laidOut("word<CCENTER>word").cells()[4].pen.x, width / 2);
    EXPECT_NEAR(laidOut("word<RRIGHT>word").cells()[4].pen.x, 0, 1e-6);
}

TEST(TextLayout, LinesAreAPitchApartAndADropAddsToIt) {
    EXPECT_NEAR(laidOut("a<CR>b").cells().back().pen.y, 0.0408, 1e-4);
    EXPECT_NEAR(laidOut("a<CR3 0.01>b").cells().back().pen.y, 0.0508, 1e-4);
}

TEST(TextLayout, WrappingBreaksAheadOfTheWordAndCountsIcons) {
    const float width = laidOut("one two").bounds().width + 0.001F;
    const auto layout = laidOut("one two three", {.wrapWidth = width});
    EXPECT_EQ(layout.lineCount(), 2);
    EXPECT_EQ(layout.cells()[8].pen.x, 0);
    EXPECT_EQ(laidOut("one <X>two", {.wrapWidth = width}).lineCount(), 2);
    EXPECT_EQ(laidOut("<AUTOINDENT 0.1>one two").lineCount(), 2);
    EXPECT_EQ(laidOut("one<AUTOINDENT 0.1> two").lineCount(), 1);
}

RC_GTEST_PROP(TextLayout, WordsKeepWithinTheWrapWidthAndKeepTheirLetters, ()) {
    const auto text = *rc::gen::container<std::string>(rc::gen::elementOf(std::string("Wil.m  ")));
    const auto layout = laidOut(text, {.wrapWidth = 0.2F});
    RC_ASSERT(layout.plain() == text);
    for (const TextCell& cell : layout.cells()) {
        RC_ASSERT(cell.kind != TextCell::Kind::Letter || cell.pen.x + cell.advance <= 0.2001F);
    }
}

TEST(Painter, WithKeysInUseAButtonIsDrawnAsItsKey) {
    KeyLabels keys;
    keys[6] = "Space";
    TextLayout layout;
    layout.set("<X>", {}, {&content::builtinArtwork(), &keys});
    EXPECT_EQ(layout.cells().size(), 6U);
    EXPECT_EQ(layout.cells()[1].glyph, &content::builtinArtwork().glyph(Typeface::Small, 'S'));
}

TEST(Painter, InAWideWindowEachPartKeepsToItsSide) {
    Canvas canvas{.setting = {&content::builtinArtwork()}, .area = visibleArea(3200, 900)};
    for (const Anchor anchor : {Anchor::Left, Anchor::Middle, Anchor::Right}) {
        Painter(canvas, "part", anchor).box({0.5F, 0, 0.1F, 0.1F}, white);
    }
    const auto items = canvas.list.items();
    EXPECT_NEAR(items[0].rect.x - canvas.area.x, 320, 0.1);
    EXPECT_NEAR(items[1].rect.x, 320, 0.1);
    EXPECT_NEAR(canvas.area.right() - items[2].rect.x, 320, 0.1);
}

} // namespace
} // namespace stillwell::ui
