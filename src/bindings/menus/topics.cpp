#include "bindings/menus/topics.h"

#include "bindings/topics.h"

namespace stillwell::bindings {

void bindMenus(BindingTable& table) {
    bindLevelTable(table);
    bindProfiles(table);
    bindRumble(table);
    bindScreens(table);
    bindStatistics(table);
    bindUnlocks(table);
}

} // namespace stillwell::bindings
