stillwell_layer(devmenu USES base EXCEPT commands fonts overlay pad prompt)

# Each front end is a target of its own, so that a host links only the libraries of those that it takes.
foreach(part fonts commands overlay pad prompt)
    add_subdirectory(${part})
endforeach()
