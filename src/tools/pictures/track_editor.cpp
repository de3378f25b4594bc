// The gallery's pictures of the track editor, as a newcomer first sees it and then at work.
#include "present/editor/editor_scene.hpp"
#include "tools/pictures/gallery.hpp"

namespace tools {
namespace {

void press_in_editor(present::EditorScene& scene, const char* key, input::Actions actions = {}) {
    scene.handle(input::Press{.actions = actions, .source = key});
    GalleryRenderer::play_for(scene, 0.4);
}

}  // namespace

void photograph_track_editor(GalleryRenderer& gallery) {
    using input::Action;
    if (!gallery.may_want("track-editor")) {
        return;
    }
    present::EditorScene scene(gallery.unattended(), {.place = present::Place::editor});
    GalleryRenderer::play_for(scene, 0.5);
    gallery.photograph_interface(scene, "track-editor-blank");
    press_in_editor(scene, "9");
    for (const Action action :
         {Action::page_on, Action::accept, Action::right, Action::accept, Action::right, Action::accept}) {
        press_in_editor(scene, "", {action});
    }
    gallery.photograph_interface(scene, "track-editor-chunks");
    press_in_editor(scene, "", {Action::back});
    // A jump and a roll on one beat, which the referee will not have.
    for (const char* tool : {"", "3"}) {
        press_in_editor(scene, tool);
        press_in_editor(scene, "", {Action::accept});
        press_in_editor(scene, "", {Action::right});
    }
    press_in_editor(scene, "", {Action::left});
    press_in_editor(scene, "", {Action::accept});
    press_in_editor(scene, "", {Action::left});
    gallery.photograph_interface(scene, "track-editor-fault");
    press_in_editor(scene, "8");
    gallery.photograph_interface(scene, "track-editor-palette");
}

}  // namespace tools
