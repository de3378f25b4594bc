// Shows the premultiplied colour that mesh.vert worked out.
in vec4 shade;
out vec4 pixel;

void main() {
    pixel = shade;
}
