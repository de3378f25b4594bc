// Shows a premultiplied picture tinted by the ink: emoji, and small letters from the system's fonts.
uniform sampler2D picture;

in vec4 shade;
in vec2 place;
out vec4 pixel;

// Blending two mipmaps blurs, so this leans toward the finer.
const float sharpening = -0.8;

void main() {
    pixel = texture(picture, place, sharpening) * shade;
}
