// What the world's vertex shader passes to its fragment shader. With four lights this takes 13 of
// the 15 vectors that WebGL 2 promises.

// A steady value is the same all over a triangle. Saying so spares work on the desktop, but
// browsers on Metal and Direct3D imitate it at a high price.
#ifdef GL_ES
    #define STEADY
#else
    #define STEADY flat
#endif

PASSED vec2 onSurface;
PASSED vec2 onLightMap;
// 1 at the floor (x) and at the ceiling (y), and 0 a metre away.
PASSED vec2 edges;
PASSED float shade;
// 0 where fog hides everything.
PASSED float clear;
PASSED float creased;
// The tint, times each kind of light.
STEADY PASSED vec3 byLamps;
STEADY PASSED vec3 byAmbient;
STEADY PASSED vec3 byGlow;
STEADY PASSED vec3 haze;
// 2 / the window's size, and the vignette's strength.
STEADY PASSED vec3 lens;

#if GRIMY
    PASSED vec2 onStains;
    STEADY PASSED float grime;
#endif
#if BLENDED
    STEADY PASSED float opacity;
    STEADY PASSED float cover;
#endif

#if LIGHTS > 0
    // A number for each moving light.
    #if LIGHTS > 1
        #define Each vec4
    #else
        #define Each float
    #endif
    // x, y and z, in radii.
    PASSED Each toLights[3];
    // Red, green and blue.
    STEADY PASSED Each byLights[3];
#endif
