#include "present/editor/editor_scene.hpp"
