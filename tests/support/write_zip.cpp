#include "support/write_zip.hpp"

#include <zip.h>

#include <stdexcept>

namespace support {

std::filesystem::path write_zip(const std::filesystem::path& file, const ZipEntries& entries, const char* password) {
    zip_t* const archive = zip_open(file.c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    for (const auto& [name, text] : entries) {
        zip_source_t* const source = zip_source_buffer(archive, text.data(), text.size(), 0);
        const zip_int64_t index = zip_file_add(archive, name.c_str(), source, ZIP_FL_ENC_GUESS);
        zip_set_file_compression(archive, index, text.empty() ? ZIP_CM_STORE : ZIP_CM_DEFLATE, 1);
        if (password != nullptr) {
            zip_file_set_encryption(archive, index, ZIP_EM_AES_128, password);
        }
    }
    if (zip_close(archive) != 0) {
        throw std::runtime_error(zip_strerror(archive));
    }
    return file;
}

}  // namespace support
