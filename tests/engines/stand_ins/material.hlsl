// What Shader Graph and Unreal put around a node: a quad with a uv.
struct UnityTexture2D { Texture2D tex; SamplerState samplerstate; };
SamplerState engine_sampler;
struct FMaterialPixelParameters { float4 SvPosition; };
UnityTexture2D held(Texture2D pixels) { UnityTexture2D made; made.tex = pixels; made.samplerstate = engine_sampler; return made; }

struct Varyings { float4 position : SV_POSITION; float2 uv : TEXCOORD0; };
Varyings vertex_stage(float4 position : POSITION, float4 color : COLOR, float2 uv : TEXCOORD0) {
    Varyings made;
    made.position = position;
    made.uv = uv;
    return made;
}
