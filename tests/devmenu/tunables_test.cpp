#include "base/files.h"
#include "devmenu/tunables.h"
#include "devmenu/workshop.h"

#include <unistd.h>

namespace stillwell::devmenu {
namespace {

struct TunablesTest : testing::Test {
    std::filesystem::path folder =
        std::filesystem::temp_directory_path() / fmt::format("devmenu tünables {}", getpid());
    std::filesystem::path file = folder / "tunables.ini";
    float threshold = 0.95F;
    bool centre = true;
    Menu menu;
    Tunables tunables{menu, file};
    Registration first = tunables.add("Movement", Number("Run threshold", &threshold).range(0, 1, 0.01));
    Registration second = tunables.add("Follow camera", Toggle("Auto-centre", &centre));

    TunablesTest() { std::filesystem::create_directories(folder); }
    ~TunablesTest() override { std::filesystem::remove_all(folder); }

    Result<> load(std::string_view text) {
        EXPECT_TRUE(writeFile(file, text));
        Result<> loaded = tunables.load();
        EXPECT_TRUE(tunables.applyPending());
        return loaded;
    }
};

TEST_F(TunablesTest, AChangeWaitsForTheGapBetweenSteps) {
    menu.set("Tunables/Movement/Run threshold", 0.9);
    EXPECT_EQ(threshold, 0.95F);
    EXPECT_EQ(menu.get("Tunables/Movement/Run threshold").value(), Value(0.9));
    EXPECT_TRUE(tunables.applyPending());
    EXPECT_EQ(threshold, 0.9F);
    menu.activate("Tunables/Reset all");
    EXPECT_TRUE(tunables.applyPending());
    EXPECT_EQ(threshold, 0.95F);
}

TEST_F(TunablesTest, LoadsAFileHoweverItWasSaved) {
    for (const std::string_view text : {
             "# Coney tunable overrides\nMovement/Run threshold = 0.9\nFollow camera/Auto-centre = off\n",
             "\xEF\xBB\xBFMovement/Run threshold = 0.9\r\nFollow camera/Auto-centre = off\r\n",
             "\tmovement / RUN  THRESHOLD=.9 # mine\rfollow\tcamera/auto-centre =\tOFF",
         }) {
        EXPECT_TRUE(load(""));
        EXPECT_TRUE(centre);
        EXPECT_TRUE(load(text));
        EXPECT_EQ(threshold, 0.9F);
        EXPECT_FALSE(centre);
    }
}

TEST_F(TunablesTest, SavesWhatDiffersAndKeepsCommentsAndUnknownLines) {
    EXPECT_TRUE(
        load("# mine\nFollow camera/Auto-centre = off\nFuture/Thing = 2\nmovement/run threshold = 0.5 # why\n"));
    menu.reset("Tunables/Follow camera/Auto-centre");
    menu.set("Tunables/Movement/Run threshold", 0.9);
    EXPECT_TRUE(menu.activate("Tunables/Save overrides"));
    EXPECT_EQ(readFile(file).value(), "# mine\nFuture/Thing = 2\nMovement/Run threshold = 0.9 # why\n");
}

TEST_F(TunablesTest, AnOverrideWaitsForItsTunable) {
    EXPECT_TRUE(load("Jump/Height = 4\n"));
    EXPECT_EQ(tunables.waiting().size(), 1);
    int height = 1;
    const auto late = tunables.add("Jump", Number("Height", &height));
    EXPECT_TRUE(tunables.applyPending());
    EXPECT_EQ(height, 4);
    EXPECT_TRUE(menu.reset("Tunables/Jump/Height") && tunables.applyPending());
    EXPECT_EQ(height, 1);
}

TEST_F(TunablesTest, ABadLineIsNamedWhileTheGoodOnesApplyAndTheFileIsCopiedBeforeASave) {
    for (const std::string bad :
         {"Movement/Run thresh", "Movement/Run threshold = nan", "Movement/Run threshold = 7", "x = 1"}) {
        const std::string text = "\n" + bad + "\nFollow camera/Auto-centre = off\n";
        EXPECT_THAT(errorOf(load(text)), testing::StartsWith(file.string() + ":2: "));
        EXPECT_FALSE(centre);
        EXPECT_TRUE(tunables.save());
        EXPECT_EQ(readFile(folder / "tunables.ini.bad").value(), text);
    }
}

TEST_F(TunablesTest, AFailedSaveIsReported) {
    std::filesystem::create_directory(file);
    EXPECT_THAT(errorOf(menu.activate("Tunables/Save overrides")), testing::HasSubstr("tunables.ini: cannot"));
}

TEST_F(TunablesTest, ATunableThatHasGoneIsNeitherListedNorWritten) {
    menu.set("Tunables/Movement/Run threshold", 0.1);
    EXPECT_TRUE(menu.find("Tunables/Movement"));
    first = {};
    EXPECT_FALSE(menu.find("Tunables/Movement"));
    EXPECT_TRUE(tunables.applyPending());
    EXPECT_EQ(threshold, 0.95F);
}

} // namespace
} // namespace stillwell::devmenu
