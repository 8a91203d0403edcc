module AgentGate
  # One run of RSpec. It listens to the reporter as a formatter does. A formatter of ours would replace the default one.
  class RSpecRun
    NOTIFICATIONS = [:start, :example_passed, :example_failed, :example_pending, :stop].freeze
    LOADED_FILE = /loading (.+?\.rb)\b/

    attr_reader :configuration

    # `options` are those of the command line and of .rspec. They are nil if the probe was loaded too late to see them.
    def initialize(configuration, options)
      @configuration = configuration
      @options = options
      @start_folder = Dir.pwd
      @active = true
      @reported = 0
      @has_failure = false
      @lines = {}
    end

    def active?
      @active
    end

    def listen_to(reporter)
      reporter.register_listener(self, *NOTIFICATIONS)
    end

    def failed_outside_examples(error, context)
      @has_failure = true
      file = context[LOADED_FILE, 1]
      message = file ? describe(error) : "#{context} #{describe(error)}"
      Record.test(file: file && absolute(file), titles: [], status: 'failed', message: message)
    end

    def start(notification)
      handle do
        @expected = configuration.dry_run? ? 0 : notification.count
        record_what_will_not_run unless @has_failure || configuration.dry_run?
      end
    end

    def example_passed(notification)
      finished(notification.example, 'passed')
    end

    def example_failed(notification)
      finished(notification.example, 'failed')
    end

    def example_pending(notification)
      finished(notification.example, 'skipped')
    end

    # RSpec also sends this when an example has called `exit`.
    def stop(_notification)
      handle do
        @active = false
        Record.release(@has_failure || @reported >= @expected)
      end
    end

    private

    # A reporter may serve several runs, and keeps its listeners.
    def handle(&action)
      Record.contained(&action) if @active
    end

    def finished(example, status)
      handle do
        # A dry run reports every example as passed.
        next if configuration.dry_run?

        @reported += 1
        @has_failure ||= status == 'failed'
        record(example, status)
      end
    end

    def record(example, status)
      file = file_of(example)
      line = example.metadata[:line_number] if absolute(example.metadata[:file_path]) == file
      groups = example.example_group.parent_groups.reverse.map(&:description).reject(&:empty?)
      message = describe(example.exception) if status == 'failed'
      Record.test(file: file, line: line, titles: groups + [title_of(example)], status: status, message: message)
    end

    # A hook may have changed the current folder.
    def absolute(path)
      File.expand_path(path, @start_folder)
    end

    # For a shared example, this is the file that includes it.
    def file_of(example)
      absolute(example.metadata[:rerun_file_path] || example.metadata[:file_path])
    end

    # An example without a description goes by its first line. The one that RSpec makes up depends on how the run went.
    def title_of(example)
      metadata = example.metadata
      return metadata[:description] unless metadata[:description_args].join.empty?

      path = absolute(metadata[:file_path])
      @lines[path] ||= File.file?(path) ? File.readlines(path, encoding: 'UTF-8') : []
      Record.text(@lines[path][metadata[:line_number] - 1]).strip
    end

    def describe(error)
      errors = error.respond_to?(:all_exceptions) ? error.all_exceptions : [error]
      errors.map { |one| message_of(one) }.join("\n")
    end

    def message_of(error)
      message = Record.text(error.message).strip
      error.class.to_s.start_with?('RSpec::') ? message : "#{error.class}: #{message}"
    end

    # RSpec says nothing about an example that a filter leaves out. Any code can set one, and so can `fit` and `if:`.
    def record_what_will_not_run
      groups = ::RSpec.world.example_groups.flat_map(&:descendants)
      groups.each do |group|
        (group.examples - group.filtered_examples).each do |example|
          Record.filtered(file_of(example), title_of(example)) if left_out_by_options?(example)
          record(example, 'skipped')
        end
      end
      files_with_examples = groups.flat_map(&:examples).map { |example| file_of(example) }
      files = configuration.files_to_run.map { |file| absolute(file) }
      (files - files_with_examples).each { |file| Record.test(file: file, titles: [], status: 'passed') }
    end

    def left_out_by_options?(example)
      return false unless @options

      patterns = Array(@options.options[:full_description])
      return true if patterns.any? && patterns.none? { |pattern| pattern =~ example.full_description }

      # RSpec has no public way to tell the tags of `--tag` from those that code has set.
      Array(@options.instance_variable_get(:@filter_manager_options)).any? do |kind, tags|
        ::RSpec::Core::MetadataFilter.apply?(:any?, tags, example.metadata) == (kind == :exclude)
      end
    end
  end
end
