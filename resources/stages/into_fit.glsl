// The game's viewer in the graph's space, where a fitted mesh is centred and has a radius of 1.
fitted_eye = eye.w == 0.0 ? eye : vec4((eye.xyz - fit.xyz) / fit.w, 1.0);
fitted_grain = vec4(grain.xyz, dot(grain, vec4(fit.xyz, 1.0)) / fit.w);
