# The keys are those of `Dialect`. Another dialect names this one as `like`, and gives only what differs.
types: {bool: bool, int: int, float: float, vec2: vec2, vec3: vec3, vec4: vec4, image: sampler2D}
spellings:
  spread: "{type}({0})"
  list: "{type}[]({items})"
  size: vec2(textureSize({0}, 0))
  texture: textureGrad({0}, {1}, {2}, {3})
  top_bit: intBitsToFloat(floatBitsToInt({0}) & 0x7f800000)
  index: (int({0}) * int({1}) + int({2}))
  less_log2: ({0} + 127 - (floatBitsToInt({1}) >> 23))
  common_bits: intBitsToFloat(floatBitsToInt({0}) & floatBitsToInt({1}))
  facet: cross(dFdx({0}), dFdy({0}))
families: >-
  (gl|GL)_.*|[biud]?vec\d|[hf]vec\d|d?mat\d(x\d)?|[iu]?(sampler|image|texture)(\dD|Cube|Buffer|External|Video).*|noise\d|shadow\dD.*
words: >-
  abs acos acosh active all any asin asinh asm atan atanh atomic_uint attribute barrier bitCount bitfieldExtract
  bitfieldInsert bitfieldReverse bool break buffer case cast ceil centroid clamp class coherent column_major common
  const continue cos cosh cross dFdx dFdy default defined degrees determinant discard distance do dot double else
  EmitVertex EndPrimitive enum equal exp exp2 extern external faceforward false filter findLSB findMSB fixed flat
  float floatBitsToInt floatBitsToUint floor fma for fract frexp ftransform fwidth goto greaterThan greaterThanEqual
  half highp if in inline inout input int intBitsToFloat interface invariant inverse inversesqrt isinf isnan layout
  ldexp length lessThan lessThanEqual log log2 long lowp main matrixCompMult max mediump min mix mod modf namespace
  noinline noperspective normalize not notEqual out outerProduct output packed partition patch pow precise precision
  public radians readonly reflect refract resource restrict return round roundEven row_major sample shared short sign
  sin sinh sizeof smooth smoothstep sqrt static step struct subroutine superp switch tan tanh template texelFetch
  texelFetchOffset texture textureGrad textureGradOffset textureLod textureLodOffset textureOffset textureProj
  textureProjGrad textureProjGradOffset textureProjLod textureProjLodOffset textureProjOffset textureSize this
  transpose true trunc typedef uint uintBitsToFloat uniform union unsigned using varying void volatile while writeonly
