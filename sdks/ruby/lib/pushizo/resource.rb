# frozen_string_literal: true

module Pushizo
  # A group of methods, such as `client.users`.
  class Resource
    # @api private
    def initialize(requester)
      @requester = requester
    end

    def inspect = "#<#{self.class}>"
  end
end
