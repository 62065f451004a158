// As much of Unity's include as an export uses, and two of its other names. Positions are in clip space already.
#define samplerRECT sampler2D
uniform float4 _Time;
float3 ODSOffset(float3 position, float distance) { return position; }
float4 UnityObjectToClipPos(float3 position) { return float4(position, 1.0); }
