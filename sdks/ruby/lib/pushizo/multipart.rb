# frozen_string_literal: true

module Pushizo
  # An upload. The file is read whole, once, so that a retry can send it again.
  class Multipart
    attr_reader :body, :content_type

    def initialize(parts, filename)
      boundary = SecureRandom.hex(16)
      @content_type = "multipart/form-data; boundary=#{boundary}"
      @body = "".b
      parts.compact.each do |name, value|
        head, content = name == :file ? [file_head(value, filename), read(value)] : ["", Encoder.plain(value).to_s]
        @body << %(--#{boundary}\r\nContent-Disposition: form-data; name="#{name}"#{head}\r\n\r\n).b
        @body << content.b << "\r\n"
      end
      @body << "--#{boundary}--\r\n"
    end

    private

    def file_head(file, filename)
      filename ||= file.respond_to?(:to_path) && file.to_path ? File.basename(file.to_path) : "upload.csv"
      quoted = Encoder.text(filename).gsub(/["\\\r\n]/) { |character| format("%%%02X", character.ord) }
      %(; filename="#{quoted}"\r\nContent-Type: text/csv)
    end

    def read(file)
      return file.binread if file.respond_to?(:binread)
      return file.read if file.respond_to?(:read)
      raise ArgumentError, "`file` is a #{file.class}, not an IO, a Pathname or text." unless file.is_a?(String)
      return file unless file.b.match?(/\A[^\r\n]*\.(csv|tsv|txt)\z/i)

      raise ArgumentError, "A String for `file` is the file's content. For a path, pass Pathname(#{file.inspect})."
    end
  end
end
