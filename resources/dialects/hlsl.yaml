# HLSL, as both FXC and DXC take it. `Bitmap` and `sample_bitmap` come from targets/hlsl.jinja.
types: {bool: bool, float: float, vec2: float2, vec3: float3, vec4: float4, image: Bitmap}
spellings:
  # A constructor needs every component.
  spread: "({type})({0})"
  list: "{{{items}}}"
  size: "{0}.size"
  texture: sample_bitmap({0}, {1}, {2}, {3})
  facet: cross(ddx({0}), ddy({0}))
  fract: frac({0})
  mix: lerp({0}, {1}, {2})
  atan: atan2({0}, {1})
  mod: floor_mod({0}, {1})
  # HLSL's gives integers, whose quotient would be whole.
  sign: "{type}(sign({0}))"
definitions:
  # A macro serves every width, and may stand inside a function.
  mod: |
    // The result has the sign of b, where fmod's has that of a.
    #define floor_mod(a, b) ((a) - (b) * floor((a) / (b)))
# Engines define thousands of macros, in capitals with an underscore.
families: >-
  (bool|u?int|dword|half|fixed|real|float|double|min1[026](float|u?int))\d(x\d)?|(u?int|float)(8|16|32|64)_t.*|(RW|RasterizerOrdered)?Texture(\dD|Cube).*|(tex|sampler|texture)(\dD|CUBE).*|(Interlocked|Wave|Quad)(Add|And|Or|Xor|Min|Max|Compare|Exchange|Active|Get|Is|Prefix|Read).*|(?i:asm|decl|pass|technique\d*)|[A-Z][A-Z\d]*_[A-Z\d_]*|item\d+_of_.*|FeedbackTexture2D.*|\w*Node(In|Out)putRecords?
words: >-
  AppendStructuredBuffer BlendState Buffer ByteAddressBuffer CompileShader ComputeShader ConstantBuffer
  ConsumeStructuredBuffer DepthStencilState DepthStencilView DomainShader GeometryShader HullShader InputPatch
  LineStream NULL OutputPatch PixelShader PointStream RWBuffer RWByteAddressBuffer RWStructuredBuffer RasterizerState
  RenderTargetView SamplerComparisonState SamplerState StructuredBuffer Texture TriangleStream VertexShader abort abs
  acos all and any asdouble asfloat asin asint asm_fragment asuint atan atan2 auto bool break case catch cbuffer ceil
  centroid char clamp class clip column_major compile compile_fragment const const_cast continue cos cosh countbits
  cross ddx ddx_coarse ddx_fine ddy ddy_coarse ddy_fine default defined degrees delete determinant discard distance do
  dot double dst dword dynamic_cast else enum errorf exp exp2 explicit export extern f16tof32 f32tof16 faceforward
  false firstbithigh firstbitlow fixed float floor fma fmod for frac frexp friend fwidth fxgroup globallycoherent goto
  groupshared half if in indices inline inout int interface isfinite isinf isnan ldexp length lerp line lineadj linear
  log log10 log2 long mad matrix max min min10float min12int min16float min16int min16uint modf msad4 mul mutable
  namespace new nointerpolation noperspective normalize operator or out packoffset payload pixelfragment
  pixelshader point pow precise primitives printf private protected public radians rcp real reflect refract register
  reinterpret_cast return reversebits round row_major rsqrt sample sampler sampler_state saturate select shared short
  sign signed sin sincos sinh sizeof smoothstep snorm sqrt stateblock stateblock_state static static_cast step string
  struct switch tan tanh tbuffer template texture this throw transpose triangle triangleadj true trunc try typedef
  typename uint uniform union unorm unsigned using vector vertexfragment vertexshader vertices virtual void volatile
  while PI
  D3DX DIRECT3D String RasterizerOrderedBuffer RayQuery SubpassInput SubpassInputMS TextureBuffer NodeOutput
  NodeOutputArray dx std typeid wchar_t
  Bitmap bitmap sample_bitmap graph_trilinear_clamp_sampler graph_trilinear_repeat_sampler
  floor_mod to_srgb to_linear graph_picture GraphCode graph_code texture_uv u_region whole_size
