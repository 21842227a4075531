#include "game/modes/movies.h"

#include "bindings/topics.h"

namespace stillwell::bindings {

void bindMovies(BindingTable& table) {
    table.bind("PlayMovie", &game::playMovie);
    table.add("Dev.PlayMovie(name:str, captions:bool=true)", &game::previewMovie);
}

} // namespace stillwell::bindings
