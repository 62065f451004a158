// The macros that an export uses. Without instancing or stereo, they stand for nothing.
#define UNITY_VERTEX_INPUT_INSTANCE_ID
#define UNITY_VERTEX_OUTPUT_STEREO
#define UNITY_SETUP_INSTANCE_ID(corner)
#define UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(pixel)
