// A vertex back in the mesh's own space, so that the game's mesh keeps its size and place.
unfitted = fit.xyz + fit.w * position;
